Version: 1
Draft: true
ResourceType: {From: alicloud_polardb_database, To: ALIYUN::POLARDB::DBInstance}
Properties:
  account_name: AccountName
  character_set_name: CharacterSetName
  db_cluster_id: DBClusterId
  db_description: DBDescription
  db_name: DBName
# Unmapped: collate, ctype
