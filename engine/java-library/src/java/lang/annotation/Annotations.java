package java.lang.annotation;

public interface Annotation {}
public @interface Documented {}
public @interface Inherited {}
public enum RetentionPolicy { SOURCE, CLASS, RUNTIME }
public enum ElementType { TYPE, FIELD, METHOD, PARAMETER, CONSTRUCTOR, LOCAL_VARIABLE, ANNOTATION_TYPE, PACKAGE }

public @interface Retention {
    RetentionPolicy value();
}

public @interface Target {
    ElementType[] value();
}
