"""What a player has saved: keys, records, migrations, merging, backups and link codes."""
