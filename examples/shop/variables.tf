variable "environment" {
  description = "The environment's name, which goes into names and tags."
  type        = string
  default     = "staging"
}

variable "image_id" {
  description = "The image of every server."
  type        = string
}

variable "instance_type" {
  description = "The size of every server."
  type        = string
  default     = "ecs.g7.large"
}

variable "password" {
  description = "The servers' root password."
  type        = string
  sensitive   = true
}
