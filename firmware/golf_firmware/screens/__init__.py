"""One module a screen. `which_day` holds `WhichDayScreen`, and is opened by that name."""

hosts: dict[str, str] = {}  # in a build, some screens are in the file of another
