Version: 1
ResourceType: {From: alicloud_db_database, To: ALIYUN::RDS::Database}
Properties:
  instance_id: DBInstanceId
  data_base_name: DBName
  name: DBName
  description: DBDescription
  character_set: {To: CharacterSetName, Default: utf8}
Attributes:
  id: {Value: '"${self.instance_id}:${att("DBName")}"'}
  name: {Value: self.data_base_name}
  data_base_name: {Value: self.name}
Checked: source
