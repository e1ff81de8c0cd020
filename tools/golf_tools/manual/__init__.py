"""Makes the pictures in docs/images. Run: python -m golf_tools.manual"""
