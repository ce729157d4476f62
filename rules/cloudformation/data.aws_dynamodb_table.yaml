Version: 1
ResourceType: {From: data.aws_dynamodb_table, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [dynamodb:DescribeTable], On: '"arn:${partition}:dynamodb:${region}:${account}:table/${self.name}"'}
Constants: {Service: dynamodb, Operation: describe_table, Select: Table}
Properties:
  name: Parameters.TableName
Attributes:
  id: {Value: self.name}
  arn: {Value: '"arn:${partition}:dynamodb:${region}:${account}:table/${self.name}"'}
  stream_arn: {Value: found("LatestStreamArn")}
  hash_key: {Value: 'found("KeySchema[?KeyType == ''HASH''] | [0].AttributeName")'}
  range_key: {Value: 'found("KeySchema[?KeyType == ''RANGE''] | [0].AttributeName")'}
