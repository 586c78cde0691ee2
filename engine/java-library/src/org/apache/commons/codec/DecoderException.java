package org.apache.commons.codec;

public class DecoderException extends Exception {
    public DecoderException() {}
    public DecoderException(String message) { super(message); }
}
