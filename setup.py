"""What pyproject.toml cannot say: the cffi module, and packages found under three roots."""

from setuptools import find_packages, setup

ROOTS = {"vconsole": "console/vconsole", "vbios": "bios/vbios", "vcarts": "carts"}
MAKERS = ["*.tools", "*.tools.*"]

setup(
    package_dir=ROOTS,
    packages=[
        *ROOTS,
        *(
            f"{name}.{child}"
            for name, root in ROOTS.items()
            for child in find_packages(root, exclude=MAKERS)
        ),
    ],
    cffi_modules=["console/vconsole/native/build.py:builder"],
)
