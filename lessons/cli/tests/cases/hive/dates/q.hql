source sales.hql;
select id, date_format(sold,'dd-MMM-yyyy hh:mm a'), dayofmonth(sold), minute(sold), second(sold), weekofyear(sold), cast(sold as date), last_day(sold) from sales where id in (2,4,7);
select datediff(max(sold), min(sold)), floor(months_between(max(sold), min(sold))), (unix_timestamp(max(sold))-unix_timestamp(min(sold)))/3600 from sales;
select count(*) from sales where sold >= '2023-02-12' and to_date(sold) < date '2024-01-03';
select to_date(from_unixtime(unix_timestamp('3/7/2021','M/d/yyyy'))), cast('2021-13-01' as date), cast('07-03-2021' as date), year('2021-03-07T10:00'), date_add('2020-02-28',2), substr(sold,1,7) from sales limit 1;
select case when hour(sold)<12 then 'am' else 'pm' end as part, count(*) from sales group by case when hour(sold)<12 then 'am' else 'pm' end;
