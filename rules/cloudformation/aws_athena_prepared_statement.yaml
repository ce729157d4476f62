Version: 1
ResourceType: {From: aws_athena_prepared_statement, To: AWS::Athena::PreparedStatement}
Properties:
  name: StatementName
  workgroup: WorkGroup
  description: Description
  query_statement: QueryStatement
Attributes:
  id: {Value: '"${self.workgroup}/${self.name}"'}
