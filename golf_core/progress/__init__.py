"""Games in progress, records, the diary, settings and the save format."""
