Version: 1
Draft: true
ResourceType: {From: aws_connect_queue, To: AWS::Connect::Queue}
Properties:
  description: Description
  hours_of_operation_id: {To: HoursOfOperationArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${self.instance_id}/operating-hours/${value}"'}
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  max_contacts: MaxContacts
  name: Name
  outbound_caller_config:
    To: OutboundCallerConfig
    Type: Map
    Schema:
      outbound_caller_id_name: OutboundCallerIdName
  status: Status
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: QueueArn
# Unmapped: outbound_caller_config.outbound_caller_id_number_id, outbound_caller_config.outbound_flow_id, quick_connect_ids
