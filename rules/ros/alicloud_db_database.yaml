Version: 1
ResourceType: {From: alicloud_db_database, To: ALIYUN::RDS::Database}
Properties:
  instance_id: DBInstanceId
  data_base_name: DBName
  name: DBName
  description: DBDescription
  character_set: {To: CharacterSetName, Default: utf8, Rewritten: true}
Attributes:
  id: {Value: '"${self.instance_id}:${att("DBName")}"'}
  name: {Value: self.data_base_name}
  data_base_name: {Value: self.name}
  character_set:
    Value: self.character_set
    # The engine of an instance outside the stack is not known. A value with two commas is whole already.
    WarningWhen: >-
      mentions(first(peer(self.instance_id, "engine"), "PostgreSQL"), "PostgreSQL") &&
      !mentions(try(cut(self.character_set, ",")[1], ""), ",")
    Warning: >-
      Terraform reads a PostgreSQL database's character set back with its collation and character type, and the template gives it
      as it is written; write all three, as in UTF8,C,en_US.utf8
Checked: source
