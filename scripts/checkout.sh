# What ./connote, ./check and the other scripts share. They source it with $root set to the checkout.
# Everything here writes to standard error and leaves standard input alone.

environment=${CONNOTE_ENV:-$root/.conda}
[[ $environment == /* ]] || environment=$PWD/$environment

say() { printf 'connote: %s\n' "$*" >&2; }
fail() {
  say "$@"
  exit 1
}

# Prints the path of a pinned micromamba, which it downloads once.
own_micromamba() {
  local program=$root/build/tools/micromamba release=2.9.0-0 platform checksum
  case $(uname -sm) in
    "Linux x86_64") platform=linux-64 checksum=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    "Linux aarch64") platform=linux-aarch64 checksum=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    "Darwin arm64") platform=osx-arm64 checksum=ec2a072f028e1a7cf20f3e2e74d5a8127cf5a5f27636375b5359811565f4e5be ;;
    *) fail "install micromamba, mamba or conda, and run this again." ;;
  esac
  if [[ ! -x $program ]]; then
    say "found no micromamba, mamba or conda: downloading micromamba $release."
    mkdir -p "${program%/*}"
    curl -fsSL --proto '=https' --retry 3 -o "$program.part" \
      "https://github.com/mamba-org/micromamba-releases/releases/download/$release/micromamba-$platform" ||
      fail "cannot download micromamba. Install it, mamba or conda, and run this again."
    local digest=(sha256sum)
    command -v sha256sum >/dev/null || digest=(shasum -a 256)
    [[ $("${digest[@]}" <"$program.part") == "$checksum "* ]] || fail "the download of micromamba has the wrong checksum."
    chmod +x "$program.part"
    mv "$program.part" "$program"
  fi
  echo "$program"
}

# What an environment or a build was made from, and where. Neither works once it is moved.
recipe() { printf '%s\n%s\n' "$1" "$(<"$2")"; }
was_made_from() { [[ -f $1 && $(<"$1") == "$2" ]]; }

# set_up_environment FOLDER FILE makes the conda environment that the file describes, or brings it up to date.
set_up_environment() {
  local folder=$1 file=$2 stamp=$1/.connote-recipe manager
  was_made_from "$stamp" "$(recipe "$folder" "$file")" && return
  if [[ -f $stamp && $folder == "$root"/* && ! $(head -n 1 "$stamp") -ef $folder ]]; then
    say "the checkout has moved: making $folder anew."
    rm -rf "$folder"
  fi
  local action=create
  if [[ -d $folder/conda-meta ]]; then
    action=update
  elif [[ -e $folder ]]; then
    rmdir "$folder" 2>/dev/null || fail "$folder is not a conda environment, so it is left as it is. Set CONNOTE_ENV to another folder."
  fi
  manager=$(type -P micromamba || type -P mamba || type -P conda || own_micromamba) || exit 1
  say "setting up $folder from ${file#"$root"/}. This happens once and takes a few minutes."
  local command=(env "$action")
  # `micromamba env update` would also upgrade what already fits.
  [[ ${manager##*/} == micromamba && $action == update ]] && command=(install)
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$manager" "${command[@]}" --quiet --prefix "$folder" --file "$file" </dev/null >&2 ||
    fail "cannot set up $folder."
  recipe "$folder" "$file" >"$stamp"
}

# lock NAME waits until no other shell holds that lock, and holds it until this one ends.
lock() {
  mkdir -p "$root/build"
  exec 9>"$root/build/.$1.lock"
  if command -v flock >/dev/null; then flock 9; fi
}

# tools FILE brings build/tools/NAME up to date with the conda environment that NAME.yml describes, and prints that folder.
tools() (
  local folder=$root/build/tools/$(basename "$1" .yml)
  lock tools
  set_up_environment "$folder" "$(readlink -f "$1")"
  echo "$folder"
)

# compile_in FOLDER makes this shell build with that environment alone.
compile_in() {
  # Flags that a cluster's modules or another environment set would mix in their libraries.
  unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CPATH LIBRARY_PATH LD_LIBRARY_PATH
  export PATH=$1/bin:$PATH CONDA_PREFIX=$1 CMAKE_PREFIX_PATH=$1
  export CXX=$1/bin/c++ CC=$1/bin/cc PKG_CONFIG_PATH=$1/lib/pkgconfig
}

# build PRESET [TARGET] brings the environment and the build up to date. Of several callers, one builds at a time.
build() (
  exec </dev/null >&2
  lock build
  set_up_environment "$environment" "$root/environment.yml"
  compile_in "$environment"
  cd "$root"
  local stamp=build/$1/.connote-recipe wanted
  wanted=$(recipe "$root $environment" environment.yml)
  if ! was_made_from "$stamp" "$wanted"; then
    say "building. The first build takes about ten minutes on two cores."
    cmake --preset "$1" --fresh --log-level=WARNING >/dev/null
  fi
  # The stamp is dated before the build, so that a file saved meanwhile counts as newer.
  echo "$wanted" >"$stamp.new"
  cmake --build --preset "$1" --target "${2:-all}"
  mv "$stamp.new" "$stamp"
)

# Whether the program is newer than all that it may be built from. Studies and data often lie in the checkout,
# so that is every folder with a CMakeLists.txt, and those of the modules, headers and CMake's scripts.
is_built() {
  local stamp=$root/build/release/.connote-recipe lists=("$root"/*/CMakeLists.txt)
  local sources=("$root"/{src,include,cmake,CMakeLists.txt,CMakePresets.json} "${lists[@]%/*}")
  [[ -x $root/build/release/bin/connote && -d $environment/conda-meta ]] &&
    was_made_from "$stamp" "$(recipe "$root $environment" "$root/environment.yml")" &&
    [[ -z $(find "${sources[@]}" -newer "$stamp" -print -quit) ]]
}
