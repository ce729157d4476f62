Version: 1
Draft: true
ResourceType: {From: aws_qldb_ledger, To: AWS::QLDB::Ledger}
Properties:
  deletion_protection: DeletionProtection
  kms_key: KmsKey
  name: Name
  permissions_mode: PermissionsMode
  tags: {To: Tags, Handler: tags_dict_to_list}
