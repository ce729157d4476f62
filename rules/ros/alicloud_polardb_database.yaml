Version: 1
ResourceType: {From: alicloud_polardb_database, To: ALIYUN::POLARDB::Database}
Let:
  locale: 'peer_type(self.db_cluster_id) != "alicloud_polardb_cluster" ? null : peer(self.db_cluster_id, "db_type") == "MySQL" ? null : "C"'
Properties:
  db_cluster_id: DBClusterId
  db_name: DBName
  db_description: DBDescription
  account_name: AccountName
  character_set_name: {To: CharacterSetName, Default: utf8}
Set:
  Collate: first(self.collate, locale)
  Ctype: first(self.ctype, locale)
Checks:
  - When: 'peer_type(self.db_cluster_id) != "alicloud_polardb_cluster" && !(given(self.collate) && given(self.ctype))'
    Argument: db_cluster_id
    Code: differs
    Warning: the cluster's engine is not known here; if it is PostgreSQL or Oracle, set collate and ctype to "C", as the provider does unasked
Attributes:
  id: {Value: '"${self.db_cluster_id}:${self.db_name}"'}
Checked: source
