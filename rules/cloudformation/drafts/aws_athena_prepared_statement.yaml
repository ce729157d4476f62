Version: 1
Draft: true
ResourceType: {From: aws_athena_prepared_statement, To: AWS::Athena::PreparedStatement}
Properties:
  description: Description
  name: StatementName
  query_statement: QueryStatement
  workgroup: WorkGroup
