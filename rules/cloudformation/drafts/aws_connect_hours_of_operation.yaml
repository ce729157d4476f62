Version: 1
Draft: true
ResourceType: {From: aws_connect_hours_of_operation, To: AWS::Connect::HoursOfOperation}
Properties:
  config:
    To: Config
    Type: List
    Schema:
      day: Day
      end_time:
        To: EndTime
        Type: Map
        Schema:
          hours: Hours
          minutes: Minutes
      start_time:
        To: StartTime
        Type: Map
        Schema:
          hours: Hours
          minutes: Minutes
  description: Description
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  time_zone: TimeZone
Attributes:
  arn: HoursOfOperationArn
