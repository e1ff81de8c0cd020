from golf_tools.bake.assets import OUTLINES, bake_all, bake_outlines
from golf_tools.build.checksums import ASSETS, SUMS, digest
from golf_tools.files import write_whole

files = bake_all()
for name, data in files.items():
    write_whole(ASSETS / name, data)
    print(f"{name}: {len(data):,} bytes")
write_whole(SUMS, "".join(f"{digest(data)}  {name}\n" for name, data in files.items()).encode())
write_whole(OUTLINES, bake_outlines())
