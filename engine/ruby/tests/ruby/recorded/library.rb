puts 1, [2, [3, nil]], "a\n", []; puts; puts []; print 1, nil, :a; p; p 1, 'a'
  #=> prints "1\n2\n3\n\na\n\n\n\n1a1\n\"a\"\n", [1, "a"]
printf("%d-%s\n", 1, :a); $stdout.puts 'x'; $stdout.flush; pp({1 => 2})
  #=> prints "1-a\nx\n{1=>2}\n", {1=>2}
format('%05d|%-5d|%+d|% d|%x|%#X|%o|%08b|%5s|%-5s|%.2s|%p|%c|%%|%.3d|%*d', 42, 42, 42, 42, 255, 255, 8, 5, 'é', 'a', 'abc', 'a', 65, 7, 4, 1)
  #=> "00042|42   |+42| 42|ff|0XFF|10|00000101|    é|a    |ab|\"a\"|A|%|007|   1"
['%.2f' % 2.675, '%.0f' % 2.5, '%.2f' % 0.125, '%8.3f' % -1, '%08.2f' % -1.5, '%e' % 12345.678, '%g' % 1e10, '%g' % 0.5, '%d' % 3.9, '%d' % '12', '%s and %s' % [1, 2], '%{a} %<b>.1f' % {a: 1, b: 2}]
  #=> ["2.68", "2", "0.12", "  -1.000", "-0001.50", "1.234568e+04", "1e+10", "0.5", "3", "12", "1 and 2", "1 2.0"]
['%.2f' % 1.005, '%.1f' % 0.25, '%.1f' % 0.35, '%.0f' % 0.5, '%.0f' % 1.5, '%.20f' % 0.1, '%.1f' % 0.45, '%f' % 1e22]
  #=> ["1.00", "0.2", "0.4", "1", "2", "0.10000000000000000000", "0.4", "10000000000000000000000.000000"]
'%d' % 'x'
  #=> ArgumentError (invalid value for Integer(): "x")
'%d' % nil
  #=> TypeError (can't convert nil into Integer)
'%d %d' % [1]
  #=> ArgumentError (too few arguments)
'%y' % 1
  #=> ArgumentError (malformed format string - %y)
[Integer('12'), Integer('0x1f'), Float('1.5'), Integer(2.9), String(1), Array(nil), Array(1..2), Array('a')]
  #=> [12, 31, 1.5, 2, "1", [], [1, 2], ["a"]]
Float('a')
  #=> ArgumentError (invalid value for Float(): "a")
[255.to_s(2), 255.to_s(16), 65.chr, 200.chr, 5.succ, 5.pred, 5.zero?, -5.abs, 7.divmod(-2), 7.fdiv(2), 7.div(2), 12.gcd(18), 4.lcm(6), 123.digits, 5.between?(1, 9), 15.clamp(1, 9), 1250.round(-2), 2.pow(10), -7.remainder(3)]
  #=> ["11111111", "ff", "A", "\xC8", 6, 4, false, 5, [-4, -1], 3.5, 3, 6, 12, [3, 2, 1], true, 9, 1300, 1024, -1]
300.chr
  #=> RangeError (300 out of char range)
[2.5.round, 3.14159.round(2), 2.675.round(2), -2.5.floor, 2.1.ceil, 2.9.to_i, 1.0 / 0, (0.0 / 0).nan?, 7.5 % 2, 2 ** 0.5, 0.1 + 0.2, 1 == 1.0, 1.eql?(1.0), 1.29.floor(1), 1.21.ceil(1), 10.0.round(1), 7.5.divmod(2)]
  #=> [3, 3.14, 2.68, -3, 3, 2, Infinity, true, 1.5, 1.4142135623730951, 0.30000000000000004, true, false, 1.2, 1.3, 10.0, [3, 1.5]]
(0.0 / 0).to_i
  #=> FloatDomainError (NaN)
1 % 0
  #=> ZeroDivisionError (divided by 0)
[Math.sqrt(16), Math::PI, Math.log(Math::E), Math.log10(1000), Math.log2(8), Math.sin(0), Float::INFINITY]
  #=> [4.0, 3.141592653589793, 1.0, 3.0, 3.0, 0.0, Infinity]
[3.times.to_a, 1.upto(3).to_a, 3.downto(1).map { |i| i }, 1.step(10, 4).to_a, 1.0.step(2.0, 0.5).to_a, 10.step(1, -5).to_a, (0..10).step(5).to_a, 1.upto(2) { }]
  #=> [[0, 1, 2], [1, 2, 3], [3, 2, 1], [1, 5, 9], [1.0, 1.5, 2.0], [10, 5], [0, 5, 10], 1]
[3.times, [1].each_with_index, (1..4).step(2), %w[a b].each.with_index(1).to_a, %w[a b].map.with_index { |s, i| s * (i + 1) }, %w[a b].each_with_index.map { |s, i| [i, s] }]
  #=> [#<Enumerator: 3:times>, #<Enumerator: [1]:each_with_index>, #<Enumerator: 1..4:step(2)>, [["a", 1], ["b", 2]], ["a", "bb"], [[0, "a"], [1, "b"]]]
[(1..5).sum, (1...5).size, (1..5).include?(2.5), ('a'..'e').to_a, ('08'..'11').to_a, ('y'..'ab').to_a, (5..1).to_a, (1..9).first(2), (1..9).last(2), (1...9).last, (1...9).max, (1..3).to_s, ('a'..'z').cover?('bb'), (1..1000000000000).first(2), ('r1'..'r3').to_a]
  #=> [15, 4, true, ["a", "b", "c", "d", "e"], ["08", "09", "10", "11"], [], [], [1, 2], [8, 9], 9, 8, "1..3", true, [1, 2], ["r1", "r2", "r3"]]
s = 'Héllo wörld'; [s.length, s.bytesize, s.upcase, s.downcase, s.swapcase, 'aB'.capitalize, s.reverse, s[1], s[-1], s[1, 3], s[1..-2], s[11], s[11, 1], s[12, 1], s['llo'], s[/w./], s[/(l+)o/, 1], s.index('l'), s.rindex('l'), s.index('l', 4)]
  #=> [11, 13, "HÉLLO WÖRLD", "héllo wörld", "hÉLLO WÖRLD", "Ab", "dlröw olléH", "é", "d", "éll", "éllo wörl", nil, "", nil, "llo", "wö", "ll", 2, 9, 9]
[" a \n".strip, ' a '.lstrip, ' a '.rstrip, "a\r\n".chomp, 'abc'.chomp('bc'), 'abc'.chop, '7'.rjust(3, '0'), 'a'.ljust(4, 'xy'), 'a'.center(4, '*'), 'ab' * 2, 'abc'.delete_prefix('a'), 'abc'.delete_suffix('c')]
  #=> ["a", "a ", " a", "a", "a", "ab", "007", "axyx", "*a**", "abab", "bc", "ab"]
[' a  b '.split, 'a,b,,c,,'.split(','), 'a,b,,'.split(',', -1), 'a,b,c'.split(',', 2), 'abc'.split(''), 'a1b22c'.split(/\d+/), 'a-b'.split(/(-)/), ''.split(','), ',a'.split(','), "a\nb".lines, 'ab'.chars, 'ab'.bytes, 'a:b:c'.partition(':'), 'a:b:c'.rpartition(':'), 'a b c'.split(' ', 2)]
  #=> [["a", "b"], ["a", "b", "", "c"], ["a", "b", "", ""], ["a", "b,c"], ["a", "b", "c"], ["a", "b", "c"], ["a", "-", "b"], [], ["", "a"], ["a\n", "b"], ["a", "b"], [97, 98], ["a", ":", "b:c"], ["a:b", ":", "c"], ["a", "b c"]]
['12ab'.to_i, ' -1_0'.to_i, 'x'.to_i, 'ff'.to_i(16), 'ff'.hex, '1.5e2x'.to_f, '.5'.to_f, '1.'.to_f, 'a'.to_sym, 'é'.ord, 'az'.succ, 'Zz'.succ, 'row9'.next, '1.9'.succ, 'a-9'.succ, ''.succ]
  #=> [12, -10, 0, 255, 255, 150.0, 0.5, 1.0, :a, 233, "ba", "AAa", "rox0", "2.0", "a-10", ""]
['aXa'.sub('a', 'b'), 'aXa'.gsub('a', 'b'), 'a1b2'.gsub(/(\d)/, '<\1\0>'), 'a1b2'.gsub(/\d/) { |d| d.to_i * 2 }, 'ab'.gsub(/[ab]/, 'a' => '1'), 'ab'.gsub(//, '-'), 'a.b'.gsub('.', '!'), 'hello'.tr('a-f', 'A-F'), 'hello'.tr('^l', '*'), 'hello'.delete('l'), 'hello'.count('lo'), 'aabb'.squeeze, 'a1b22'.scan(/\d+/), 'a1b2'.scan(/(\w)(\d)/)]
  #=> ["bXa", "bXb", "a<11>b<22>", "a2b4", "1", "-a-b-", "a!b", "hEllo", "**ll*", "heo", 3, "ab", ["1", "22"], [["a", "1"], ["b", "2"]]]
['ab' =~ /b/, 'ab' !~ /b/, 'AB'.match?(/ab/i), 'r-12'.match(/(\w)-(\d+)/), 'r-12'.match(/(\w)-(\d+)/)[2], ('k=v' =~ /(.)=(.)/ && [$1, $2, $3]), "a\nb" =~ /^b$/, /a#{1}/i, /a\/b/.source, %w[ab cd].grep(/c/), Regexp.new('a.'), /a/.to_s]
  #=> [1, false, true, #<MatchData "r-12" 1:"r" 2:"12">, "12", ["k", "v", nil], 2, /a1/i, "a/b", ["cd"], /a./, "(?-mix:a)"]
s = 'a'; t = s; s << 'b'; s += 'c'; t.upcase!; u = t.dup; u[0] = 'xy'; u.insert(1, '-'); [s, t, u, t.upcase!, u.prepend('>')]
  #=> ["abc", "AB", ">x-yB", nil, ">x-yB"]
['abc'.start_with?('x', 'a'), 'abc'.end_with?('c'), 'abc'.include?('bc'), ''.empty?, 'a' <=> 'b', '10' < '9', 'a'.casecmp('A'), 'a' == :a, :a.to_s, :ab.size, :a <=> :b]
  #=> [true, true, true, true, -1, true, 0, false, "a", 2, -1]
[[1].pack('N'), [1, 2].pack('nC'), [258].pack('Q>'), [65, 66].pack('c*'), "\0\0\1\2".unpack('N'), 'ab'.unpack('H*'), ['6162'].pack('H*'), "\xff\xff\xff\xfe".unpack('l>')]
  #=> ["\x00\x00\x00\x01", "\x00\x01\x02", "\x00\x00\x00\x00\x00\x00\x01\x02", "AB", [258], ["6162"], "ab", [-2]]
a = [1, 2, 3, 4]; [a[-1], a[9], a[1, 2], a[1..], 0]
  #=> SyntaxError ((hbase):1: syntax error, unexpected '{ arg')
a = [1, 2, 3, 4]; [a[-1], a[9], a[1, 2], a[1..-1], a[4, 1], a[5, 1], a.first, a.last(2), a.take(1), a.drop(3), a.values_at(0, 2), a.index(3), a.fetch(9, 0), a.rotate, a.reverse, a * 2, a * ',', a - [2], a & [2, 9], a | [9], a <=> [1, 3]]
  #=> [4, nil, [2, 3], [2, 3, 4], [], nil, 1, [3, 4], [1], [4], [1, 3], 2, 0, [2, 3, 4, 1], [4, 3, 2, 1], [1, 2, 3, 4, 1, 2, 3, 4], "1,2,3,4", [1, 3, 4], [2], [1, 2, 3, 4, 9], -1]
a = [1]; a[3] = 4; a.push(5, 6); a.unshift(0); a.insert(1, :x); r = [a.pop, a.shift, a.delete(nil), a.delete_at(0)]; a[0, 2] = [7]; a.concat([8]); [a, r]
  #=> [[7, 5, 8], [6, 0, nil, :x]]
[1].fetch(5)
  #=> IndexError (index 5 out of array)
[1][-3] = 1
  #=> IndexError (index -3 out of array)
[1].first(-1)
  #=> ArgumentError (negative array size (or size too big))
a = [3, 1, 2]; [a.sort, a.sort { |x, y| y <=> x }, a.sort_by { |x| -x }, a.min, a.max(2), a.minmax, a.min_by { |x| -x }, a.max_by { |x| -x }, a.sum, a.sum { |x| x * 0.1 }, a.inject(:+), a.reduce(10) { |s, x| s - x }, a.inject(2, :*), [].max, [].inject(:+), [0.1, 0.2, 0.3].sum]
  #=> [[1, 2, 3], [3, 2, 1], [3, 2, 1], 1, [3, 2], [1, 3], 3, 1, 6, 0.6000000000000001, 6, 4, 12, nil, nil, 0.6]
a = [1, 2, 3, 4]; [a.select(&:even?), a.reject(&:even?), a.find { |x| x > 2 }, a.count(&:odd?), a.count(2), a.all? { |x| x > 0 }, a.any?, a.none?, a.partition(&:odd?), a.group_by { |x| x % 2 }, a.each_slice(3).to_a, a.each_cons(3).to_a, a.flat_map { |x| [x, x] }, a.take_while { |x| x < 3 }, a.drop_while { |x| x < 3 }, a.zip([5, 6]), a.each_with_object([]) { |x, m| m.unshift x }, a.find_index { |x| x == 2 }]
  #=> [[2, 4], [1, 3], 3, 2, 1, true, true, false, [[1, 3], [2, 4]], {1=>[1, 3], 0=>[2, 4]}, [[1, 2, 3], [4]], [[1, 2, 3], [2, 3, 4]], [1, 1, 2, 2, 3, 3, 4, 4], [1, 2], [3, 4], [[1, 5], [2, 6], [3, nil], [4, nil]], [4, 3, 2, 1], 1]
[[1, [2, [3]]].flatten, [1, [2, [3]]].flatten(1), [1, nil].compact, [1, 1, 2].uniq, %w[a B b].uniq(&:downcase), [1, [2, 3]].join('-'), [[1, 2], [3, 4]].transpose, [[1, 2]].to_h, [1, 2].product([3]), Array.new(2, 0), Array.new(2) { |i| i }, [[1]].dig(0, 0)]
  #=> [[1, 2, 3], [1, 2, [3]], [1], [1, 2], ["a", "B"], "1-2-3", [[1, 3], [2, 4]], {1=>2}, [[1, 3], [2, 3]], [0, 0], [0, 1], 1]
a = [3, 1, 2, 2]; a.map! { |x| x * 2 }; a.sort!; a.uniq!; a.delete_if { |x| x == 2 }; a.reverse_each { |x| print x }; a.each_index { |i| print i }; [a, a.select! { true }]
  #=> prints "6401", [[4, 6], nil]
a = [1]; a << a; h = {}; h[1] = h; [a, h, a == a]
  #=> [[1, [...]], {1=>{...}}, true]
a = [1]; a << a; a.flatten
  #=> ArgumentError (tried to flatten recursive array)
a = [1]; a << a; a.join
  #=> ArgumentError (recursive array join)
h = {'a' => 1, 'b' => 2}; [h['a'], h['z'], h.fetch('z', 0), h.fetch('z') { |k| k }, h.keys, h.values, h.key?('a'), h.value?(3), h.key(2), h.size, h.invert, h.merge('c' => 3), h.merge('a' => 5) { |k, x, y| x + y }, h.to_a, h.map { |k, v| k * v }, h.select { |k, v| v > 1 }, h.reject { |k, v| v > 1 }, h.sort_by { |k, v| -v }, h.transform_values { |v| v * 2 }, h.max_by { |k, v| v }, h.sum { |k, v| v }, h.first, h.slice('a'), h == {'b' => 2, 'a' => 1}]
  #=> [1, nil, 0, "z", ["a", "b"], [1, 2], true, false, "b", 2, {1=>"a", 2=>"b"}, {"a"=>1, "b"=>2, "c"=>3}, {"a"=>6, "b"=>2}, [["a", 1], ["b", 2]], ["a", "bb"], {"b"=>2}, {"a"=>1}, [["b", 2], ["a", 1]], {"a"=>2, "b"=>4}, ["b", 2], 3, ["a", 1], {"a"=>1}, true]
{'a' => 1}.fetch('b')
  #=> KeyError (key not found: "b")
h = Hash.new(0); %w[a b a].each { |w| h[w] += 1 }; g = Hash.new { |t, k| t[k] = [] }; g[1] << 2; h.each_with_index { |(k, v), i| print k, v, i }; [h.delete('b'), h, g, Hash[[[1, 2]]]]
  #=> prints "a20b11", [1, {"a"=>2}, {1=>[2]}, {1=>2}]
k = 'a'; h = {k => 1, [1] => 2, 1 => 3, 1.0 => 4}; k << 'b'; [h, h[[1]], h['a']]
  #=> [{"a"=>1, [1]=>2, 1=>3, 1.0=>4}, 2, 1]
[1.class, 1.5.class, 'a'.class, nil.class, true.class, (1..2).class, 1.is_a?(Numeric), 'a'.kind_of?(Comparable), 1.instance_of?(Integer), nil.to_a, nil.to_i, nil.to_s, nil.nil?, 1.tap { |x| print x }, 2.send(:+, 3), 1.class.name, Integer === 1]
  #=> prints "1", [Integer, Float, String, NilClass, TrueClass, Range, true, true, true, [], 0, "", true, 1, 5, "Integer", true]
t = Time.at(1500000000); [t, t.utc, t.to_i, t.to_f, t.year, t.month, t.day, t.hour, t.min, t.sec, t.wday, t.yday, t + 60, t - t, t < t + 1, t.zone]
  #=> [2017-07-14 02:40:00 UTC, 2017-07-14 02:40:00 UTC, 1500000000, 1500000000.0, 2017, 7, 14, 2, 40, 0, 5, 195, 2017-07-14 02:41:00 UTC, 0.0, true, "UTC"]
[Time.at(1500000000.5).usec, Time.utc(2020, 2, 29, 1, 2, 3).to_i, Time.new(2020, 1, 2), Time.local(2020).to_i, Time.at(0).to_s, Time.at(1500000000123), Time.at(-1)]
  #=> [500000, 1582938123, 2020-01-02 00:00:00 +0000, 1577836800, "1970-01-01 00:00:00 +0000", 49503-02-10 02:42:03 +0000, 1969-12-31 23:59:59 +0000]
Time.at(1499000000.25).utc.strftime('%Y-%m-%d %H:%M:%S.%L %j %a %A %b %B %y %e %-d %I %p %F %T %s %z %Z %% %3N %D %u %Q')
  #=> "2017-07-02 12:53:20.250 183 Sun Sunday Jul July 17  2 2 12 PM 2017-07-02 12:53:20 1499000000 +0000 UTC % 250 07/02/17 7 %Q"
Time.utc(2020, 13)
  #=> ArgumentError (Argument out of range: for month: 13)
Time.at('1')
  #=> TypeError (can't convert String into an exact number)
[sleep(0), sleep(0.01)]
  #=> [0, 0]
sleep 'a'
  #=> TypeError (can't convert String into time interval)
sleep -1
  #=> ArgumentError (time interval must be positive)
[require('time'), require('date'), require('java')]
  #=> [false, false, false]
