from golf_tools.bake.assets import bake_all
from golf_tools.files import write_whole
from golf_tools.paths import FIRMWARE

for name, data in bake_all().items():
    write_whole(FIRMWARE / "assets" / name, data)
    print(f"{name}: {len(data):,} bytes")
