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
  force_destroy: {Harmless: "it only governs deletion; CloudFormation always deletes the tables with the database"}
Set: {CatalogId: account}
Attributes:
  id: {Value: ref()}
