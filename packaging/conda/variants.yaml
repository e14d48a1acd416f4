cxx_compiler_version: ["15"]
c_stdlib: [sysroot]
c_stdlib_version: ["2.28"]
# The module uses Python's stable interface, so the package serves this version and all later ones.
python: ["3.12"]
