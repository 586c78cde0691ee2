# Makes the tables that tables.tsv describes, and fills them. restore.sh runs this in the HBase shell.
# If one of them exists already, it changes nothing.

module Restore
  Base = Java::OrgApacheHadoopHbase
  Client = Java::OrgApacheHadoopHbaseClient
  Table = Struct.new(:name, :file, :state, :attributes, :families, :splits)

  def self.each_line(file)
    File.foreach("hbase/#{file}", mode: 'rb') do |line|
      yield line.chomp.split("\t", -1).map { |field| field.gsub(/\\x(\h\h)/n) { Regexp.last_match(1).hex.chr } }
    end
  end

  def self.read
    namespaces = []
    tables = []
    each_line('tables.tsv') do |kind, name, key, value|
      case kind
      when 'namespace' then namespaces << name
      when 'table' then tables << Table.new(Base::TableName.valueOf(name), key, value, {}, {}, [])
      when 'attribute' then tables.last.attributes[name] = key
      when 'split' then tables.last.splits << name.to_java_bytes
      else
        family = tables.last.families[name] ||= Client::ColumnFamilyDescriptorBuilder.newBuilder(name.to_java_bytes)
        kind == 'family' ? family.setValue(key.to_java_bytes, value.to_java_bytes) : family.setConfiguration(key, value)
      end
    end
    [namespaces, tables]
  end

  def self.describe(table, attributes)
    builder = Client::TableDescriptorBuilder.newBuilder(table.name)
    attributes.each { |name, value| builder.setValue(name.to_java_bytes, value.to_java_bytes) }
    table.families.each_value { |family| builder.setColumnFamily(family.build) }
    builder.build
  end

  def self.fill(connection, table)
    writer = connection.getBufferedMutator(table.name)
    each_line(table.file) do |row, family, qualifier, time, kind, value, ttl|
      row, family, qualifier, value = [row, family, qualifier, value].map(&:to_java_bytes)
      cell = Base::KeyValue.new(row, family, qualifier, time.to_i, Base::KeyValue::Type.valueOf(kind), value)
      mutation = (kind == 'Put' ? Client::Put : Client::Delete).new(row).add(cell)
      mutation.setTTL(ttl.to_i) unless ttl.empty?
      writer.mutate(mutation)
    end
    writer.close
  end

  def self.run
    namespaces, tables = read
    connection = Client::ConnectionFactory.createConnection(Base::HBaseConfiguration.create)
    admin = connection.getAdmin
    taken = tables.map(&:name).select { |name| admin.tableExists(name) }
    raise "HBase has these tables already: #{taken.join(', ')}. Drop them first." unless taken.empty?

    (namespaces - admin.listNamespaces.to_a).each { |name| admin.createNamespace(Base::NamespaceDescriptor.create(name).build) }
    tables.each do |table|
      writable = describe(table, table.attributes.reject { |name, _| name == 'READONLY' })
      table.splits.empty? ? admin.createTable(writable) : admin.createTable(writable, table.splits.to_java(Java::byte[]))
      fill(connection, table)
      admin.modifyTable(describe(table, table.attributes)) if table.attributes.key?('READONLY')
      admin.disableTable(table.name) if table.state == 'disabled'
      puts "Restored the table #{table.name}"
    end
  end
end

begin
  Restore.run
rescue StandardError, java.lang.Exception => e
  warn e.message
  exit 1
end
