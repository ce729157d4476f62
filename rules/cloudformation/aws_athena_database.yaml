Version: 1
ResourceType: {From: aws_athena_database, To: AWS::Glue::Database}
Properties:
  name: DatabaseInput.Name
  comment: DatabaseInput.Description
  properties: DatabaseInput.Parameters
  bucket: {Harmless: it only applies to the query by which Terraform makes the database}
  workgroup: {Harmless: it only applies to the query by which Terraform makes the database}
  acl_configuration: {Harmless: it only applies to the query by which Terraform makes the database}
  encryption_configuration: {Harmless: it only applies to the query by which Terraform makes the database}
  expected_bucket_owner: {Harmless: it only applies to the query by which Terraform makes the database}
  force_destroy: {OnDelete: 'CloudFormation deletes the tables with the database whatever this says; set prevent_destroy to keep them'}
Set: {CatalogId: account}
Attributes:
  id: {Value: ref()}
