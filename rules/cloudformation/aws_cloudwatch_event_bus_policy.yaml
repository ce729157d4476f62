Version: 1
ResourceType: {From: aws_cloudwatch_event_bus_policy, To: AWS::Events::EventBusPolicy}
Properties:
  event_bus_name: {To: EventBusName, Default: default}
ForEach: 'flatten([document(self.policy).Statement])'
Set:
  Statement: keep(each.value)
  StatementId: 'first(try(each.value.Sid, null), unique_name("Statement${each.key}-"))'
Attributes:
  id: {Value: self.event_bus_name}
