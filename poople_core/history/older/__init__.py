"""The records and keys that earlier releases saved, brought up to date."""
