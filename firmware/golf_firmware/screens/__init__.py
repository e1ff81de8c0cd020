"""One module a screen. `which_day` holds `WhichDayScreen`, and is opened by that name."""
