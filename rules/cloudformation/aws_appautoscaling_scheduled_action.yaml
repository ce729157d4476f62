Version: 1
ResourceType: {From: aws_appautoscaling_scheduled_action}
Set:
  ScheduledActions: >-
    [for a in self.scalable_target_action : {ScheduledActionName = self.name, Schedule = self.schedule, StartTime = self.start_time,
    EndTime = self.end_time, Timezone = self.timezone, ScalableTargetAction = {MinCapacity = a.min_capacity, MaxCapacity =
    a.max_capacity}}]
Fold:
  - {Into: '"${self.service_namespace}|${self.resource_id}|${self.scalable_dimension}"', Type: aws_appautoscaling_target}
