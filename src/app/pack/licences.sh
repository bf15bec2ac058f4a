# FOLDER FILE...: puts in FOLDER the licence of the Debian package that each file came from, and an index of them.
set -eu
folder=$1
shift
command -v dpkg-query >/dev/null || { echo "scorch: Only a Debian system can say what its libraries' licences are." >&2; exit 1; }

# dpkg knows some of /usr/lib as /lib.
files=$(readlink -f -- "$@")
owners=$(printf '%s\n' "$files" | sed 'p; s|^/usr/|/|' | xargs -d '\n' dpkg-query --search 2>/dev/null | sed '/^diversion/d')
packages=$(printf '%s\n' "$owners" | sed 's|: /.*||' | tr -d ' ' | tr , '\n' | sort -u)
strays=$(printf '%s\n' "$files" | sed 's|^/usr/|/|' |
    grep -vxF "$(printf '%s\n' "$owners" | sed 's|^[^/]*||; s|^/usr/|/|')" || true)

for package in $packages; do
    cp "/usr/share/doc/${package%:*}/copyright" "$folder/${package%:*}.txt"
done
cp -RL /usr/share/common-licenses "$folder"
{
    echo "The libraries are those of $(. /etc/os-release && echo "$PRETTY_NAME"), with $(getconf GNU_LIBC_VERSION)."
    echo "Each package's licence is in PACKAGE.txt. The licences that those refer to are in common-licenses."
    echo "On that system, 'apt-get source SOURCE=VERSION' fetches a package's source code."
    echo
    printf '%-28s %s\n' PACKAGE SOURCE=VERSION
    dpkg-query --show --showformat '${Package;-28} ${source:Package}=${source:Version}\n' $packages
    echo
    echo "These are built into engine/scorch:"
    cat "$folder/built-in"
    [ -z "$strays" ] || printf '\nThese belong to no package, and their licences are not here:\n%s\n' "$strays"
} >"$folder/INDEX.txt"
rm "$folder/built-in"
[ -z "$strays" ] || printf 'scorch: Add the licences of these yourself. They belong to no package:\n%s\n' "$strays" >&2
