#!/usr/bin/env bash
# Archives each folder that it is given.
set -euo pipefail

readonly target=${BACKUP_DIR:-"$HOME/backups"}
colour=#ff8800 count=0

usage() {
    cat <<-EOF >&2
	Usage: ${0##*/} FOLDER...
	It's safe to run twice, and costs \$0.
	EOF
    exit 2
}

[[ $# -gt 0 ]] || usage

for folder in "$@"; do
    name="$(basename "${folder%/}")-$(date +%F).tar.gz"
    kind=$(case $folder in /*) echo absolute ;; *) echo relative ;; esac)
    tar --create --gzip --file="$target/$name" \
        "$folder" 2>/dev/null  # quietly
    count=$((count + (1 << 0)))
    printf $'%s\t%s\n' "$kind" 'done, with no $expansion'
done

sed -i s#$HOME#~#g "$target/index" # only this is a comment
cat <<'NOTE' | tee "$target/README"
Nothing here is expanded: $HOME, `date`, "quotes".
NOTE
read -r first _ <<< "${#count} digits in `uname`"
