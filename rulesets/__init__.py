"""The bundled games, one TOML file each."""
