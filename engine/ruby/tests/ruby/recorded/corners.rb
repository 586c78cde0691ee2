Time.now.zone
  #=> "UTC"
1 2 3
  #=> SyntaxError ((hbase):1: syntax error, unexpected tINTEGER)
1 2 34
  #=> SyntaxError ((hbase):1: syntax error, unexpected tINTEGER)
x = (1]
  #=> SyntaxError ((hbase):1: syntax error, unexpected '{ arg')
rand(2...2)
  #=> ArgumentError (invalid argument - 2...2)
[rand(-3).class, rand(1.5), rand(nil).class]
  #=> [Integer, 0, Float]
(1..50).to_a.foo
  #=> NoMethodError (undefined method `foo' for #<Array:0x7c11d32>)
('a' * 70).foo
  #=> NoMethodError (undefined method `foo' for #<String:0x7c11d32>)
put 't', 'a' 1.5
  #=> SyntaxError ((hbase):1: syntax error, unexpected tFLOAT)
put 't', 1 'a'
  #=> SyntaxError ((hbase):1: syntax error, unexpected tSTRING_BEG)
put 't', 1 :a
  #=> SyntaxError ((hbase):1: syntax error, unexpected ':')
put 't', 1 a: 2
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
put 't', 1 [2] (3)
  #=> SyntaxError ((hbase):1: syntax error, unexpected '( arg')
put 't', 'a' a?
  #=> SyntaxError ((hbase):1: syntax error, unexpected tFID)
put 't', 'a' $a
  #=> SyntaxError ((hbase):1: syntax error, unexpected tGVAR)
put 't', 'a' nil
  #=> SyntaxError ((hbase):1: syntax error, unexpected keyword_nil)
put 't', , == 1
  #=> SyntaxError ((hbase):1: syntax error, unexpected ',')
== 1
  #=> SyntaxError ((hbase):1: syntax error, unexpected '==')
<= 1 
  #=> SyntaxError ((hbase):1: syntax error, unexpected '<=')
<< 1
  #=> SyntaxError ((hbase):1: syntax error, unexpected '<<')
&& 1
  #=> SyntaxError ((hbase):1: syntax error, unexpected '&&')
| 1
  #=> SyntaxError ((hbase):1: syntax error, unexpected '|')
..1
  #=> SyntaxError ((hbase):1: syntax error, unexpected '..')
put 't', {A == 1}
  #=> SyntaxError ((hbase):1: syntax error, unexpected '}')
put 't', [A => 1}
  #=> SyntaxError ((hbase):1: syntax error, unexpected tSTRING_DEND)
put('t', 1}
  #=> SyntaxError ((hbase):1: syntax error, unexpected tSTRING_DEND)
put ('t', 'r')
  #=> SyntaxError ((hbase):1: syntax error, unexpected ',')
scan 't' {LIMIT => 1}
  #=> SyntaxError ((hbase):1: syntax error, unexpected '{')
scan 't' [1] LIMIT
  #=> SyntaxError ((hbase):1: syntax error, unexpected tCONSTANT)
put 't', 'r', x y
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
put 't', <a>
  #=> SyntaxError ((hbase):1: syntax error, unexpected '<')
if true then 1 else 2 else 3 end
  #=> SyntaxError ((hbase):1: syntax error, unexpected keyword_else)
{a: 1}.each { |x| p x }
  #=> prints "[:a, 1]\n", {:a=>1}
[1,2].each_slice(0)
  #=> ArgumentError (invalid slice size)
1.step(3, 0) { break }
  #=> ArgumentError (step can't be 0)
'a'.center(5, '')
  #=> ArgumentError (zero width padding)
'a'.to_i(99)
  #=> ArgumentError (illegal radix 99)
["\xff" + 'é', 'a'.b + 'é', ('a' << 200), 'é'.bytes.pack('c*'), :a.inspect, [].sum(0.0), 'abc'.each_char, 'ab'.each_char.to_a, [1].cycle.first(2), [1, 2].cycle(2).to_a]
  #=> ["\xFFé", "aé", "aÈ", "\xC3\xA9", ":a", 0.0, #<Enumerator: "abc":each_char>, ["a", "b"], [1, 1], [1, 2, 1, 2]]
[1, 2].first(1, 2)
  #=> ArgumentError (wrong number of arguments calling `first` (given 2, expected 0..1))
[1].include?
  #=> ArgumentError (wrong number of arguments calling `include?` (given 0, expected 1))
{1 => 2}.each { |x| print x }
  #=> prints "[1, 2]", {1=>2}
[(1..3).reverse_each.to_a, (1..10).step(3).map { |x| x }, (1..3).count, ('a'..'c').step(2).to_a, (1..0).max, (1..0).sum, (0.0..1.0).step(0.5).to_a, 1.step(by: 2, to: 5).to_a]
  #=> [[3, 2, 1], [1, 4, 7, 10], 3, ["a", "c"], nil, 0, [0.0, 0.5, 1.0], [1, 3, 5]]
[1, 2].to_h
  #=> TypeError (wrong element type Integer at 0 (expected array))
'a'.ord.chr * 1.9
  #=> "a"
''.ord
  #=> ArgumentError (empty string)
'abc'[5] = 'x'
  #=> IndexError (index 5 out of string)
Array.new(-1)
  #=> ArgumentError (negative array size)
[3, 1].sort { nil }
  #=> ArgumentError (comparison of Integer with 1 failed)
Math.sqrt(-1)
  #=> Math::DomainError (Numerical argument is out of domain - "sqrt")
Integer('12a')
  #=> ArgumentError (invalid value for Integer(): "12a")
Integer('09')
  #=> ArgumentError (invalid value for Integer(): "09")
1.5.round(400)
  #=> 1.5
