package org.apache.pig.parser;

public class ParserException extends org.apache.pig.impl.logicalLayer.FrontendException {
    public ParserException(String message) { super(message); }
}
