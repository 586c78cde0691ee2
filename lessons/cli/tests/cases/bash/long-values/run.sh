# Texts and arrays that are long enough to be changed in place, and long lists of patterns.
export LC_ALL=C.UTF-8; mkdir w; cd w
L=$(printf 'é%.0s' {1..70})
s=$L; s="$s-a"; s=${s}b; s="${s:+$s,}c"; s="${s:-z}d"; s=$s$s; echo ${#s} ${s:68:9}
t=$L; t="$t$((t=5))"; echo ${#t}
t=$L; u=$t; t="$t${t:0:2}$(t=1; echo $t)"; echo ${#t} ${#u}
t=$L; t="$u$t"; echo ${#t}; t="x$t"; echo ${#t}; t=$t:~/a; echo ${t:140} | grep -c '~'
(t="${t}sub"; echo ${t: -3}); echo ${t: -2}
declare -A h; h[a]=$L; h[b]=$L; k=a; h[$k]="${h[$k]} x"; h[b]="${h[a]} y"; echo ${h[a]:69} ${h[b]:69} ${#h[b]}
a=($L $L); i=0; a[i]="${a[i++]}z"; echo ${a[0]:69} ${a[1]:69} $i
f() { local t="$t"; t="${t}l"; echo ${t: -1} ${#1} ${1:69:3} "${@:2:1}" "${@: -1}" "${*:2}"; shift; echo ${1:1} ${#}; }; f "${L}abc" two three; echo ${t: -1}
a=(a b c d e f); unset 'a[0]' 'a[3]'; echo "${a[@]:1}" / "${a[@]:2:2}" / "${a[@]: -2}" / "${a[*]:3:1}" / "${a[@]:9}" / "${a[@]:0:2}" / "${a[@]: -9}"
readonly r=$L; (r="$r-") 2>/dev/null; echo $?
b=($(seq 1000)); (b[500]=x; unset 'b[3]'; echo ${b[@]:498:4} ${#b[@]}); for i in $(seq 0 900); do unset "b[$i]"; done; echo ${b[@]:0:2} ${b[-1]} ${#b[@]}
for i in $(seq 700 -1 1); do c[i*3]=$i; done; echo ${c[@]} | md5sum; echo ${!c[@]} | md5sum
set -u; t=$L; t="$t${nope:-q}"; echo ${t:69}
set +u; a=(x y); a=("${a[@]}" z "${a[0]}" ${#a[@]}); echo ${a[@]} ${!a[@]}; a=("${a[@]}" $((a[0]=7))); echo ${a[@]}; unset 'a[1]'; a=("${a[@]}" q); echo ${!a[@]}
[[ -v a[2] ]]; echo $?; [[ -v a[9] ]]; echo $?; [[ -v h[a] ]]; echo $?; [ -v 'h[zz]' ]; echo $?; [[ -v a[@] ]]; echo $?;  [[ -v h[$k] ]]; echo $?
[ -z "$L" ]; echo $?; [ -n "$L" ]; echo $?; [[ -z $L ]]; echo $?; [ -z "$none" ]; echo $?; [ ! "$L" ]; echo $?; [ -f "$L" ]; echo $?; [ -n "${L:0:0}" ]; echo $?
s=a,b,cx,d; echo ${s//,*x/-} ${s//,*y/-} ${s/#*b/-} ${s//*/-} ${s//b*/-}; e=; echo "[${e//*/-}] [${e/#*/-}]"
touch ab ac 'a*b' b; echo a* a\** 'a*'* a[bc] ?
{ seq 20; echo a.b; echo 'x y'; echo é1; } > l; printf '%s\n' 1 21 a.b axb 'q x y z' 'x yz' é1 é2 _1 '1_ 3-' '' 'a.b.c' > in; grep -wFf l in; grep -xFf l in; grep -vwf l in;  seq 30 > l;  grep -nwf l in
