variable "environment" {
  description = "The environment's name, which is part of every resource's name."
  type        = string
}

variable "log_level" {
  description = "The lowest level that the function logs."
  type        = string
}
