create table tw (id bigint, text string, `user` struct<name:string,followers:int>, tags array<string>, score double, rt boolean) row format serde 'org.apache.hadoop.hive.serde2.JsonSerDe';
load data local inpath 't.json' into table tw;
select * from tw;
select `user`.name, tag, pos from tw lateral view posexplode(tags) t as pos, tag where `user`.followers > 1;
create table j (s string);
load data local inpath 't.json' into table j;
select get_json_object(s,'$.user.name'), get_json_object(s,'$.tags'), get_json_object(s,'$.tags[1]'), get_json_object(s,'$.rt') from j;
select b.* from j lateral view json_tuple(s,'id','score','user') b as i, sc, u;
select w, count(*) from tw lateral view explode(split(lower(regexp_replace(text,'[^A-Za-z ]','')),' ')) x as w group by w having count(*)>1;
