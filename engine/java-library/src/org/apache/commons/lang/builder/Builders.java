package org.apache.commons.lang.builder;

public class HashCodeBuilder extends org.apache.commons.lang3.builder.HashCodeBuilder {
    public HashCodeBuilder() {}
    public HashCodeBuilder(int start, int factor) { super(start, factor); }
}

public class EqualsBuilder extends org.apache.commons.lang3.builder.EqualsBuilder {}

public class CompareToBuilder extends org.apache.commons.lang3.builder.CompareToBuilder {}
