"""The settings, with the backup and the state of the storage."""
