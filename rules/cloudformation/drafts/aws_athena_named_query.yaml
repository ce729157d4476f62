Version: 1
Draft: true
ResourceType: {From: aws_athena_named_query, To: AWS::Athena::NamedQuery}
Properties:
  database: Database
  description: Description
  name: Name
  workgroup: WorkGroup
Attributes:
  id: {Value: ref()}
# Unmapped: query
