Version: 1
Draft: true
ResourceType: {From: aws_ssm_maintenance_window, To: AWS::SSM::MaintenanceWindow}
Properties:
  allow_unassociated_targets: AllowUnassociatedTargets
  cutoff: Cutoff
  description: Description
  duration: Duration
  end_date: EndDate
  name: Name
  schedule: Schedule
  schedule_offset: ScheduleOffset
  schedule_timezone: ScheduleTimezone
  start_date: StartDate
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  AllowUnassociatedTargets: 'given(self.allow_unassociated_targets) ? null : "false"'
Attributes:
  id: {Value: ref()}
# Unmapped: enabled
