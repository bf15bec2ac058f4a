#!/bin/sh
# Starts the game. Scorch's options may be added, such as --fullscreen.
here=$(dirname -- "$(readlink -f -- "$0")")

# A spare library is used only if this machine has none of its own.
known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null)
libraries='$ORIGIN/lib'
for spare in "$here"/engine/spare/*; do
    case $known in
    *"	${spare##*/} (libc6,"[!\ ]*) ;;
    *) libraries=$libraries:'$ORIGIN'/spare/${spare##*/} ;;
    esac
done

export LD_ORIGIN_PATH="$here/engine" LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$here/engine/scorch" "$here"/game/* "$@"
