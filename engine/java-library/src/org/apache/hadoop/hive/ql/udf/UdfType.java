package org.apache.hadoop.hive.ql.udf;

public @interface UDFType {
    boolean deterministic() default true;
    boolean stateful() default false;
}
