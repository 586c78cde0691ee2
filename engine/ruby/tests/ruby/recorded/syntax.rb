[010, 0x1F, 0b101, 0o17, 1_000, -3.50, 2.5e3, 1e20, 1e16, 1e15, 1e-4, 1e-5, -0.0, 0d12, 123456789.123456789]
  #=> [8, 31, 5, 15, 1000, -3.5, 2500.0, 1.0e+20, 10000000000000000.0, 1000000000000000.0, 0.0001, 1.0e-05, -0.0, 12, 123456789.12345679]
09
  #=> SyntaxError ((hbase):1: Illegal octal digit.)
1__0
  #=> SyntaxError ((hbase):1: Trailing '_' in number.)
1_
  #=> SyntaxError ((hbase):1: Trailing '_' in number.)
0x
  #=> SyntaxError ((hbase):1: Hexadecimal number without hex-digits.)
1.e
  #=> NoMethodError (undefined method `e' for 1:Integer)
12abc
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
.5
  #=> SyntaxError ((hbase):1: no .<digit> floating literal anymore; put 0 before dot)
["a\tb\n\e\0\x41\101\u00e9\u{1F600}\s\q\#{1}", 'a\tb\\\'', "\a\b\f\v\r\x7f\x01"]
  #=> ["a\tb\n\e\u0000AAé😀 q\#{1}", "a\\tb\\'", "\a\b\f\v\r\u007F\u0001"]
["\xFF\x00", "\xC3\xA9", "é", "\u00a0", "\u200b", '#{a} #$b #c #@d']
  #=> ["\xFF\u0000", "é", "é", " ", "​", "\#{a} \#$b #c \#@d"]
"\xZ"
  #=> SyntaxError ((hbase):1: Invalid hex escape)
"\u12"
  #=> SyntaxError ((hbase):1: Invalid Unicode escape)
"a" 'b' "#{1 + 1}#{"x#{2}"}#{}"
  #=> "ab2x2"
[%w[a b  c], %i(x y), %q(a(b)c), %Q{1#{2}}, %(z), ?a]
  #=> [["a", "b", "c"], [:x, :y], "a(b)c", "12", "z", "a"]
[:a, :"b c", :a?, :+, :[], {a: 1, "b": 2, 'c' => 3, 4 => [nil]}]
  #=> [:a, :"b c", :a?, :+, :[], {:a=>1, :b=>2, "c"=>3, 4=>[nil]}]
[1 + 2 * 3, -2 ** 2, 2 ** 3 ** 2, 7 / -2, -7 % 3, 1 << 4 | 1, !true, (not nil), 5 & 3 ^ 1, ~5, 1 <=> 2]
  #=> [7, -4, 512, -4, 2, 17, false, true, 0, -6, -1]
a = 5; [a -1, a - 1, a *2, a /5, a %2, -a.abs, -5.abs]
  #=> [4, 4, 10, 1, 1, -5, 5]
def f1(*a) a end; [f1(1, *[2, 3]), (f1 -1), (f1 [1]), (f1 (1), 2), (f1 (1 + 2) * 3), (f1 1, a: 2), (f1 'x' => 1, 'y' => 2)]
  #=> [[1, 2, 3], [-1], [[1]], [1, 2], [9], [1, {:a=>2}], [{"x"=>1, "y"=>2}]]
a, b = 1, 2; a, b = b, a; c, *d = [1, 2, 3]; e, (f, g), h = 1, [2, 3]; i = 1, 2; [a, b, c, d, e, f, g, h, i]
  #=> [2, 1, 1, [2, 3], 1, 2, 3, nil, [1, 2]]
a = nil; a ||= 1; a &&= a + 1; a *= 5; h = {}; h[:k] ||= []; h[:k] << a; h
  #=> {:k=>[10]}
@n = 1; @n += 1; $g = 3; ["#@n #$g", @unset, $unset]
  #=> ["2 3", nil, nil]
x = if false then 1 elsif nil then 2 else 3 end; y = unless x == 3 then 1 end; [x, y, x > 2 ? 'a' : 'b']
  #=> [3, nil, "a"]
[1, 5, 'ab', nil, 2.5].map { |v| case v when 1, 2 then :small when 3..9 then :big when /b/ then :text when Float then :float else :other end }
  #=> [:small, :big, :text, :other, :float]
case when 1 > 2 then 1 when 2 > 1 then 2 end
  #=> 2
i = 0; s = []; while i < 9 do i += 1; next if i.odd?; break if i > 6; s << i end; s
  #=> [2, 4, 6]
i = 0; i += 1 until i == 3; begin i += 1 end while false; i
  #=> 4
for a, b in {1 => 2, 3 => 4} do print a, b end; a
  #=> prints "1234", 3
i = 0; loop { i += 1; break i * 2 if i == 4 }
  #=> 8
x = 1; [5].each { |x| y = x }; [x, defined?(y), defined?(x), defined?(puts), defined?(String)]
  #=> [1, nil, "local-variable", "method", "constant"]
def f2(a, b = a * 2, *c, d: 4) [a, b, c, d] end; [f2(1), f2(1, 5, 6, d: 7)]
  #=> [[1, 2, [], 4], [1, 5, [6], 7]]
def f3(a, b = 1) end; f3
  #=> ArgumentError (wrong number of arguments (given 0, expected 1..2))
def f4(a:) a end; f4
  #=> ArgumentError (missing keyword: a)
def f5(a: 1) a end; f5(b: 1)
  #=> ArgumentError (unknown keyword: b)
def f6; yield 1, 2; end; f6 { |a, b| a + b }
  #=> 3
def f7; yield; end; f7
  #=> LocalJumpError (yield called out of block)
def f8(&b) block_given? ? b.call(2) : 0 end; [f8, f8 { |x| x * 2 }]
  #=> [0, 4]
def f9; [1, 2].each { |x| return x, 0 if x == 2 }; 5 end; f9
  #=> [2, 0]
def fib(n) n < 2 ? n : fib(n - 1) + fib(n - 2) end; fib 15
  #=> 610
sq = ->(x) { x * x }; add = lambda { |a, b| return a + b }; [sq.call(2), sq.(3), sq[4], add.call(1, 2), [1, 2].map(&sq), proc { |a, b| b }.call(1)]
  #=> [4, 9, 16, 3, [1, 4], nil]
lambda { |a| a }.call
  #=> ArgumentError (wrong number of arguments (given 0, expected 1))
begin; 1 / 0; rescue TypeError then 1; rescue ZeroDivisionError => e then [e.class, e.message, e]; else 2; ensure print 'done'; end
  #=> prints "done", [ZeroDivisionError, "divided by 0", #<ZeroDivisionError: divided by 0>]
n = 0; begin; n += 1; raise 'no' if n < 3; n; rescue; retry; end
  #=> 3
def f10; raise ArgumentError, 'bad'; rescue => e; raise; ensure; print 1; end; f10
  #=> prints "1", ArgumentError (bad)
raise TypeError
  #=> TypeError (TypeError)
raise RuntimeError.new('x')
  #=> RuntimeError (x)
raise 5
  #=> TypeError (exception class/object expected)
raise
  #=> RuntimeError ()
x = Integer('z') rescue -1
  #=> -1
nil&.size
  #=> nil
[[1, [2, 3]]].map { |a, (b, c)| a + b + c }
  #=> [6]
true and not false or raise
  #=> true
foo
  #=> NameError (undefined local variable or method `foo' for #<HBaseReceiver:0x7c11d32>)
foo 1
  #=> NoMethodError (undefined method `foo' for #<HBaseReceiver:0x7c11d32>)
foo()
  #=> NoMethodError (undefined method `foo' for #<HBaseReceiver:0x7c11d32>)
Foo
  #=> NameError (uninitialized constant HBaseReceiver::Foo)
Foo 'a'
  #=> NoMethodError (undefined method `Foo' for #<HBaseReceiver:0x7c11d32>)
nil.foo
  #=> NoMethodError (undefined method `foo' for nil:NilClass)
5.foo
  #=> NoMethodError (undefined method `foo' for 5:Integer)
'a'.foo
  #=> NoMethodError (undefined method `foo' for "a":String)
[1].foo
  #=> NoMethodError (undefined method `foo' for [1]:Array)
String.foo
  #=> NoMethodError (undefined method `foo' for String:Class)
String::Foo
  #=> NameError (uninitialized constant String::Foo)
nil + 1
  #=> NoMethodError (undefined method `+' for nil:NilClass)
1 + nil
  #=> TypeError (nil can't be coerced into Integer)
1 + '1'
  #=> TypeError (String can't be coerced into Integer)
1.5 * 'a'
  #=> TypeError (String can't be coerced into Float)
'1' + 1
  #=> TypeError (no implicit conversion of Integer into String)
'a' * 'b'
  #=> TypeError (no implicit conversion of String into Integer)
'a' * -1
  #=> ArgumentError (negative argument)
[1] + 1
  #=> TypeError (no implicit conversion of Integer into Array)
1 < 'a'
  #=> ArgumentError (comparison of Integer with String failed)
'a' < 1
  #=> ArgumentError (comparison of String with 1 failed)
1 < nil
  #=> ArgumentError (comparison of Integer with nil failed)
[1, 'a'].sort
  #=> ArgumentError (comparison of Integer with String failed)
[1][nil]
  #=> TypeError (no implicit conversion from nil to integer)
[1]['a']
  #=> TypeError (no implicit conversion of String into Integer)
1.times(2)
  #=> ArgumentError (wrong number of arguments calling `times` (given 1, expected 0))
1..'a'
  #=> ArgumentError (bad value for range)
(1.0..2.0).each { }
  #=> TypeError (can't iterate from Float)
def f11; K = 1; end
  #=> SyntaxError ((hbase):1: dynamic constant assignment)
yield
  #=> LocalJumpError (yield called out of block)
put 't' 'r', 5 6
  #=> SyntaxError ((hbase):1: syntax error, unexpected tINTEGER)
put 't', 'r' x
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
put 't',, 'r'
  #=> SyntaxError ((hbase):1: syntax error, unexpected ',')
put 't', {a => }
  #=> SyntaxError ((hbase):1: syntax error, unexpected '}')
put 't', {'a', 'b'}
  #=> SyntaxError ((hbase):1: syntax error, unexpected ',')
put 't', {NAME = 'b'}
  #=> SyntaxError ((hbase):1: syntax error, unexpected '}')
put 't', {NAME => 'b' VERSIONS => 2}
  #=> SyntaxError ((hbase):1: syntax error, unexpected tCONSTANT)
put 't', {NAME => 'b'} {NAME => 'c'}
  #=> SyntaxError ((hbase):1: syntax error, unexpected '{')
put 't', NAME => 'b', 'c'
  #=> SyntaxError ((hbase):1: syntax error, unexpected end-of-file)
put, 't'
  #=> SyntaxError ((hbase):1: syntax error, unexpected end-of-file)
put 't', cf:a
  #=> NameError (undefined local variable or method `a' for #<HBaseReceiver:0x7c11d32>)
put 't', [1, 2)
  #=> SyntaxError ((hbase):1: syntax error, unexpected ')')
put 't', 1)
  #=> SyntaxError ((hbase):1: syntax error, unexpected ')')
put 't' }
  #=> SyntaxError ((hbase):1: syntax error, unexpected tSTRING_DEND)
put 't', 'it's'
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
put ‘t’, ‘r’
  #=> NameError (undefined local variable or method `‘t’' for #<HBaseReceiver:0x7c11d32>)
put ‘t’, ‘cf:a’
  #=> NameError (undefined local variable or method `‘t’' for #<HBaseReceiver:0x7c11d32>)
put “t”
  #=> NameError (undefined local variable or method `“t”' for #<HBaseReceiver:0x7c11d32>)
put 't', 2020-01-08
  #=> SyntaxError ((hbase):1: Illegal octal digit.)
put 't', 10:30
  #=> SyntaxError ((hbase):1: syntax error, unexpected ':')
put 't', a@b.c
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIVAR)
put 't', {A = > 1}
  #=> SyntaxError ((hbase):1: syntax error, unexpected '>')
put 't', {A ⇒ 1}
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
put 't' => 
  #=> SyntaxError ((hbase):1: syntax error, unexpected end-of-file)
put {A => 1}
  #=> SyntaxError ((hbase):1: syntax error, unexpected '=>')
end
  #=> SyntaxError ((hbase):1: syntax error, unexpected keyword_end)
1 = 2
  #=> SyntaxError ((hbase):1: syntax error, unexpected '=')
select * from t
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
select * from t where a = 1;
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
create table t (id int, name text)
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
show tables
  #=> NameError (undefined local variable or method `tables' for #<HBaseReceiver:0x7c11d32>)
hdfs dfs -ls
  #=> NameError (undefined local variable or method `ls' for #<HBaseReceiver:0x7c11d32>)
hdfs dfs -put a.txt b
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
hadoop fs -ls /a/b
  #=> SyntaxError ((hbase):1: syntax error, unexpected tREGEXP_BEG)
ls -l
  #=> NameError (undefined local variable or method `l' for #<HBaseReceiver:0x7c11d32>)
cd ..; 1
  #=> SyntaxError ((hbase):1: syntax error, unexpected ';')
hbase(main):001:0> list
  #=> SyntaxError ((hbase):1: syntax error, unexpected ':')
hbase> list
  #=> NameError (undefined local variable or method `hbase' for #<HBaseReceiver:0x7c11d32>)
$ hbase shell
  #=> SyntaxError ((hbase):1: `$' without identifiers is not allowed as a global variable name)
> list
  #=> SyntaxError ((hbase):1: syntax error, unexpected '>')
=> 1
  #=> SyntaxError ((hbase):1: syntax error, unexpected '=>')
0 row(s) in 0.5 seconds
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
Took 0.5 seconds
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
1. Create a table
  #=> NameError (undefined local variable or method `table' for #<HBaseReceiver:0x7c11d32>)
./start-hbase.sh
  #=> SyntaxError ((hbase):1: syntax error, unexpected '.')
start-hbase.sh
  #=> NameError (undefined local variable or method `start' for #<HBaseReceiver:0x7c11d32>)
This is a table.x
  #=> NameError (undefined local variable or method `table' for #<HBaseReceiver:0x7c11d32>)
// note
  #=> SyntaxError ((hbase):1: syntax error, unexpected tIDENTIFIER)
-- note
  #=> NameError (undefined local variable or method `note' for #<HBaseReceiver:0x7c11d32>)
put 't', \ 'a'
  #=> SyntaxError ((hbase):1: syntax error, unexpected null)
