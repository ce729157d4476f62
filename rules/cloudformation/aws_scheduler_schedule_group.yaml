Version: 1
ResourceType: {From: aws_scheduler_schedule_group, To: AWS::Scheduler::ScheduleGroup}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
Let:
  name: 'first(self.name, unique_name(first(self.name_prefix, "terraform-")))'
Set: {Name: name}
Attributes:
  id: {Value: ref()}
  name: {Value: ref(), Detached: name}
  arn: Arn
  state: State
  creation_date: CreationDate
  last_modification_date: LastModificationDate
