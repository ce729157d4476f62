Version: 1
ResourceType: {From: aws_dynamodb_table_item, To: Custom::TableItem}
Helper:
  Kind: call
  Allow:
    - {Actions: [dynamodb:PutItem, dynamodb:DeleteItem], On: 'mentions(self.table_name, "arn:") ? self.table_name : "arn:${partition}:dynamodb:${region}:${account}:table/${self.table_name}"'}
Let:
  item: document(self.item)
  key: '{for name in compact([self.hash_key, self.range_key]) : name => item[name]}'
Constants:
  Service: dynamodb
  Create.Action: PutItem
  Delete: {Action: DeleteItem, Ignore: [ResourceNotFoundException]}
Properties:
  table_name: {To: [Identity.Table, Create.Parameters.TableName, Delete.Parameters.TableName]}
Set:
  Identity.Key: key
  Create.Parameters.Item: keep(item)
  Delete.Parameters.Key: key
Checks:
  - When: 'true'
    Code: differs
    Warning: the stack overwrites the whole of any item with this key; Terraform refuses one that is there already, and keeps attributes that others add
