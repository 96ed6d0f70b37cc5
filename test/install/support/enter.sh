#!/bin/sh
# enter.sh ROOT ARCHIVES COMMAND...: runs the command with ROOT as its root. It needs a mount namespace of its own.
# After a plain chroot the kernel would refuse user namespaces, and Chromium could have no sandbox.
set -e
root=$1 archives=$2
shift 2
mount --bind "$root" "$root"
cd "$root"
mount -t proc proc proc
mount -t sysfs -o ro sysfs sys
mount -t tmpfs tmpfs dev/shm
mount --bind "$archives" var/cache/apt/archives
pivot_root . mnt
umount --lazy /mnt
exec "$@"
