Version: 1
ResourceType: {From: aws_athena_named_query, To: AWS::Athena::NamedQuery}
Properties:
  name: Name
  description: Description
  database: Database
  query: QueryString
  workgroup: {To: WorkGroup, Default: primary}
Attributes:
  id: NamedQueryId
