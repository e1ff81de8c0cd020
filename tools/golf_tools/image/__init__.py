"""UF2 files and littlefs volumes."""
