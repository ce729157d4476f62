Version: 1
ResourceType: {From: aws_cloudwatch_event_rule, To: AWS::Events::Rule}
Properties:
  description: Description
  event_bus_name: EventBusName
  event_pattern: {To: EventPattern, Handler: json_load}
  schedule_expression: ScheduleExpression
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  force_destroy: {OnDelete: "a stack does not force the deletion of a rule that an AWS service manages, or of its targets; if this one is, delete it by hand"}
Let:
  name: 'first(self.name, unique_name(first(self.name_prefix, "terraform-")))'
  on_default: '!given(self.event_bus_name) || peer_type(self.event_bus_name) != "aws_cloudwatch_event_bus" && self.event_bus_name == "default"'
  bus: 'peer_type(self.event_bus_name) == "aws_cloudwatch_event_bus" ? peer(self.event_bus_name, "name") : replace(self.event_bus_name, "/^arn:.*:event-bus./", "")'
Set:
  Name: name
  State: 'given(self.state) ? self.state : first(self.is_enabled, true) ? "ENABLED" : "DISABLED"'
Identity: '"${first(self.event_bus_name, "default")}/${name}"'
Attributes:
  id: {Value: 'on_default ? name : "${self.event_bus_name}/${name}"', Detached: 'on_default ? name : "${self.event_bus_name}/${name}"'}
  name: {Value: name, Detached: name}
  arn: {To: Arn, Detached: '"arn:${partition}:events:${region}:${account}:rule/${on_default ? name : "${bus}/${name}"}"'}
  event_bus_name: {Value: '"default"'}
  description: {Value: '""'}
Checked:
  Against: requests
  Differences:
    - Sent: [EventBusName=default]
      Written: [State=ENABLED]
      Reason: a rule is on the default bus, and enabled, unless asked
