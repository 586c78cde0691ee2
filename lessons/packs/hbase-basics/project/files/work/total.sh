#!/bin/bash
# Prints the number of passengers that one route has carried.
# It is run from your home folder, as `bash work/total.sh R1`. The route is "$1".
