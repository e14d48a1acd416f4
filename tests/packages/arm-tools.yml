# What builds a program for 64-bit Arm, and runs it here.
name: connote-arm-tools
channels:
  - conda-forge
dependencies:
  - gxx_impl_linux-aarch64
  - qemu-execve-aarch64
