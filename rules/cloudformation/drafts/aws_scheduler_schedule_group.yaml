Version: 1
Draft: true
ResourceType: {From: aws_scheduler_schedule_group, To: AWS::Scheduler::ScheduleGroup}
Properties:
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  creation_date: CreationDate
  last_modification_date: LastModificationDate
  name: {Value: ref()}
  state: State
# Unmapped: name_prefix
